import { Player } from "./player.js";
import { Stage } from "./stage.js";

const root = document.getElementById("player");

new Player(root, new Stage(root)).start();
