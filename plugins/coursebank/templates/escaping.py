"""What a template does with each value that it prints."""

import markupsafe
from markupsafe import Markup


def escape(value: object) -> Markup:
    """Most values are markup already, which MarkupSafe's own would copy."""
    return value if type(value) is Markup else markupsafe.escape(value)
