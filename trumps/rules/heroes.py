"""The heroes that the store sells. The names belong to Marvel and DC."""

HERO_NAMES = (
    "Adam Warlock", "America Chavez", "Angel", "Ant-Man", "Armor", "Banshee",
    "Batman", "Beast", "Beta Ray Bill", "Bishop", "Black Bolt", "Black Cat",
    "Black Knight", "Black Panther", "Black Widow", "Blade", "Blink",
    "Blue Marvel", "Cable", "Cannonball", "Captain America",
    "Captain Britain", "Captain Marvel", "Cloak", "Colossus", "Crystal",
    "Cyclops", "Dagger", "Daredevil", "Darkhawk", "Dazzler", "Deadpool",
    "Doctor Strange", "Domino", "Drax", "Echo", "Elektra", "Emma Frost",
    "Falcon", "Firestar", "Forge", "Gambit", "Gamora", "Ghost Rider",
    "Groot", "Havok", "Hawkeye", "Hellcat", "Hercules", "Hulk",
    "Human Torch", "Iceman", "Invisible Woman", "Iron Fist", "Iron Man",
    "Ironheart", "Jean Grey", "Jessica Jones", "Jubilee", "Ka-Zar",
    "Kitty Pryde", "Longshot", "Luke Cage", "Magik", "Mantis", "Medusa",
    "Mister Fantastic", "Mockingbird", "Moon Knight", "Ms. Marvel", "Namor",
    "Nebula", "Nick Fury", "Nightcrawler", "Northstar", "Nova", "Polaris",
    "Professor X", "Psylocke", "Punisher", "Quake", "Quasar", "Quicksilver",
    "Rocket Raccoon", "Rogue", "Scarlet Witch", "Sentry", "Shang-Chi",
    "She-Hulk", "Shuri", "Sif", "Silk", "Silver Surfer", "Spectrum",
    "Spider-Man", "Spider-Woman", "Squirrel Girl", "Star-Lord", "Storm",
    "Sunspot", "Thing", "Thor", "Tigra", "Valkyrie", "Vision", "War Machine",
    "Wasp", "Winter Soldier", "Wolverine", "Wonder Man", "X-23",
)  # fmt: skip
