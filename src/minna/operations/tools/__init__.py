"""The tools that an assistant is offered."""
