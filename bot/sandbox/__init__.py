"""A stand-in for Telegram on the loopback interface, for the demo, the tests and the benchmarks.

`world` holds the chats, `people` is what humans do in them, `methods` is what the bot may do, and
`server` offers those methods over HTTP, with Telegram's limits and errors.
"""
