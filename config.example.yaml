# Copy this file to config.yaml, put the token in, and run `mathmark run` in the same folder.
# Every other key is optional, and shows its default or, where it has none, an example.
# Paths are relative to this file. Each class's own settings are in the chat, under /settings.

telegram:
  # From @BotFather. The environment variable MATHMARK_TOKEN takes its place when set.
  token: ""

  # Another Bot API server. Method and file addresses both derive from it.
  # api_url: https://api.telegram.org

  # Stay under Telegram's flood limits. Turn this off only for a server that has none.
  # flood_limits: true

  # Seconds to wait for Telegram to answer one call.
  # timeout: 20

  # Let Telegram call the bot, in place of polling. It needs a public HTTPS proxy in front.
  # webhook:
  #   url: https://example.org/mathmark   # the public address
  #   listen: 127.0.0.1                   # where the proxy finds the bot; 0.0.0.0 in Docker
  #   port: 8080
  #   secret: some-long-random-text       # proves that a call is Telegram's; random if left out

# Telegram ids of the people who may open a class. With none, the first run prints
# a one-time link that makes its opener the owner.
owners: []

# All that the bot knows is in this file. `mathmark backup` copies it safely.
database: mathmark.db

# The language of new classes: en, uk or ru.
language: en

# Erase pupils' work this many days after it was sent. Without it, work is kept.
# retention_days: 400

# grading:
#   embeddings: false                     # also compare meanings; needs the `embeddings` extra
#   embeddings_model: /srv/models/minilm  # a folder or a model hub name; see docs/developing/grading.md

# imports:
#   key_file: pseudonyms.key              # the secret behind pseudonyms; made on first use,
#                                         # by default in your data folder
#   correct: [smashing]                   # more words by which your teachers accept a solution
#   incorrect: [have another go]          # and by which they reject one

# photos:
#   models: /srv/models/ocr               # other recogniser models; see docs/using/photos.md

# A language model behind an OpenAI-compatible endpoint, for handwriting and proofs.
# Pupils' work is sent there, and only from classes whose teacher switches it on.
# outside_model:
#   url: http://127.0.0.1:8090/v1
#   model: my-model                       # the name that the endpoint knows it by
#   api_key: ""                           # if the endpoint asks for one
#   timeout: 60                           # seconds, after which the teacher is asked
#   context_tokens: 4096                  # what the server lets the model hold; prompts stay within it
