import { Player } from "./player.js";
import { Stage } from "./stage.js";

const root = document.getElementById("player");
const stage = new Stage(root);

new Player(root, (position, duration) => stage.show(position, duration))
  .start();
