# Signs that mean the same in every language. See en.yaml for the notation.
correct: ✅, ✔, ☑, ✓, 👍, 💯, ➕, 🟢, 🎯
praise: 👏, 🔥, ⭐, 🌟, 🏆, 👌, 🎉, 🥇, ❤, 🤩
agree: +, + +, + + +, +1
incorrect: ❌, ✖, ✗, ✘, ❎, 👎, ➖, 🔴, 🚫, ⛔
disagree: "-"
later: ±, + -, + / -, ∓, 👀
marker: "№, #"
