telegram:
  token: "123:abc"
  api_url: http://127.0.0.1:8081
  flood_limits: false
  timeout: 5
  webhook: {url: "https://example.org/m", listen: "::1", port: 81, secret: s}
owners: [111]
database: class.db
language: uk
retention_days: 400
grading: {embeddings: true, embeddings_model: minilm}
imports: {key_file: k, correct: [супер], incorrect: [ой]}
photos: {models: ocr}
outside_model: {url: "http://127.0.0.1:9", model: m, api_key: k, timeout: 9}
