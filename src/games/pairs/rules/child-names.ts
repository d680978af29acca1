import { parseNamed } from './pictures.js';

/** What a small child says, where that is not the catalogue's name. Model-labelled. */
const NAMES = `
  🐶 dog, 🐱 cat, 🐭 mouse, 🐰 rabbit, 🐯 tiger, 🐮 cow, 🐷 pig, 🐵 monkey, 🐴 horse, 🐤 chick,
  🐣 chick, 🦛 hippo, 🦏 rhino, 🐃 buffalo, 🐲 dragon, 🐝 bee, 🐛 caterpillar, 🐠 fish, 🐳 whale,
  🐚 shell, 🌲 fir tree, 🌳 tree, 🍀 clover, 🍁 leaf, 🍂 leaves, 🌼 flower, 🌸 blossom, 🌞 sun,
  🌛 moon, 🌓 half moon, ⛅ cloud, 💧 raindrop, 💦 splash, 🌊 wave, 🗻 mountain, 🌀 swirl,
  🌾 wheat, 💐 flowers, 🍎 apple, 🍏 apple, 🍊 orange, 🥝 kiwi, 🌽 corn, 🍠 sweet potato,
  🥖 baguette, 🧀 cheese, 🍳 egg, 🥩 meat, 🍖 meat, 🍗 drumstick, 🍔 burger, 🍟 fries, 🥗 salad,
  🍜 noodles, 🍲 soup, 🍚 rice, 🍦 ice cream, 🍰 cake, 🍬 sweet, 🍫 chocolate, 🍯 honey, 🥤 drink,
  🥣 bowl, 🥫 tin, 🚚 truck, 🛴 scooter, 🚲 bike, 🛵 motorbike, 🚂 train, 🚄 train, 🚃 train,
  🚋 tram, 🚍 bus, 🚘 car, 🚖 taxi, 🚔 police car, 🚨 siren, 🚡 cable car, 🛫 plane, ⛵ boat,
  🚧 roadworks, 🗿 statue, 🗼 tower, 🧳 suitcase, ⚽ ball, 🥅 goal, ⛳ golf, 🎣 fishing,
  🏄 surfer, 🏊 swimmer, 🚣 rowing, 🧗 climber, 🚴 cyclist, 🤸 cartwheel, 🤹 juggler, 🥇 medal,
  🎭 masks, 🎨 paints, 🎧 headphones, 🎹 piano, 🎲 dice, 🎯 target, 🧩 puzzle, 🎁 present,
  🎀 bow, 🏁 flag, 🎵 music, 📯 horn, 📱 phone, 📞 phone, 💿 disc, 🔌 plug, 🔦 torch, 💎 diamond,
  🛁 bath, 🏮 lantern, 📦 box, 📕 book, 📗 book, 📖 book, 📏 ruler, 🔒 lock, 🏺 vase, 🧶 wool,
  👔 tie, 🧢 cap, 🎩 hat, 👟 shoe, 🥾 boot, 🧙 wizard, 🧜 mermaid, 👼 angel, 🤠 cowboy, 🤡 clown,
  👷 builder, 💃 dancer, 🕺 dancer, 🏃 runner, 💖 heart, 👵 grandma, 👴 grandpa, 👾 monster`;

export const CHILD_NAMES: ReadonlyMap<string, string> = new Map(parseNamed(NAMES));
