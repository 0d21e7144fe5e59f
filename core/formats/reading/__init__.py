"""From a file or typed text to exact numbers. `read` names the steps."""
