// Which pictures suit a small child, and which she would mix up. All of it is model-labelled.

/** Things that a four-year-old knows, and that are plain when small. */
export const FAVOURITES = `
  🐶🐱🐭🐰🦊🐻🐼🐯🦁🐮🐷🐸🐵🐔🐧🐦🦆🦉🐴🦄🐢🐍🦖🦕🐊🦓🐘🐫🦒🦘🐑🦔🦜🦌🐝🐛🦋🐌🐞🐙🦀🐟🐬🐳🦈
  🍎🍏🍐🍊🍋🍌🍉🍇🍓🍒🍍🥦🌽🥕🍅🍞🧀🍳🍔🍟🍕🍨🧁🎂🍭🍫🍩🍄
  🚗🚌🚓🚑🚒🚚🚜🚲🚂🛫🚀🚁⛵🚢
  🌳🌻🌛⭐🌈⛄☔🏠⚽🎈🎁🥁🎸🔑🧦🤖🎃`.replace(/\s/g, '');

/** Each run is pictures that a child would call by one name. */
export const NAMESAKES = `
  🐶🐕🐩🐺 🐱🐈😻 🐭🐀🐹 🐰🐇 🐯🐅 🐮🐄🐃 🐷🐖🐗 🐵🐒🦍🙈 🐔🐓🦃🐤🐣 🐦🦅🦜 🐴🐎🎠 🦖🦕 🐉🐲 🐑🐏🦙
  🐻🧸 🦝🦡 🦎🐊 🐠🐟🐡 🐙🦑 🦐🦞 🐜🦗 🌲🌳🌴🎋🎍🎄 🌱🌿🍃🍂🍁🍀 💐🌷🌹🌺🌸🌼🌻 🌞🌅 🌛🌓 💫⭐✨🌠🌌
  💧💦 ☔🌂 🍏🍎 🍊🍑🥭 🥔🍠 🍞🥖 🥯🍩 🥩🍗🍖🥓 🥙🌮🌯 🥘🍲🍛 🍝🍜 🍙🍚 🍣🍱 🍘🍪🥠 🍢🍡 🍧🍨🍦
  🧁🍰🎂🥮🍮 🍭🍬 🍵🥤🥛 🚗🚙🚘🚕🚖 🚓🚔 🚌🚎🚐🚍 🚡🚟 🚃🚋🚝🚄🚈🚂🚆🚇 🛶⛵🚤🚢 🚲🛵 🏰🏯 🗿🗽
  🏠🏢🏬🏦🏨🏪 🌇🌃 🌉🌁 ⚽🏀🏈⚾🥎🏉🎱 🎾🏸🏓🥍 🏒🏑🏏 🎷🎺📯 🎸🎻 🎉🎊 ⛳🏁 📱📞 📷🎥 💻📺 💾💿
  📫📮 📒📕📗📚📖 📜📋📰📝 📐📏 🧶🧵 👕👔 👗👘 🎩🧢👒🎓 👛👜💼🎒 👓🥽 👟🥾👢
  😀😂🤩 😎🤓 👽👾 😇👼 👧👦🙋 👮💂 💃🕺 🧕👳 👍👋🙌 💖💙💚💜 🧚🧝`
  .trim()
  .split(/\s+/);
