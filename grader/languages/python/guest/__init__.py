"""The program that runs a student's Python in the sandbox. It answers the requests of sandbox/protocol.ts."""
