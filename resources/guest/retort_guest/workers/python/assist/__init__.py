"""Completion, signatures and help for the editor. See docs/editor.md."""
