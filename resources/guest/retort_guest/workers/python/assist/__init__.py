"""Completion, signatures and help for the editor. See docs/guide/your-own-code.md."""
