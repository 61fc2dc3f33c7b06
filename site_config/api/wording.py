"""DRF's messages whose own Portuguese is misspelt or wrong. Listed here, they take ours instead."""

from django.utils.translation import gettext_noop

RETRANSLATED = [
    gettext_noop("Ensure this field has at least {min_length} characters."),
    gettext_noop("Ensure this value is greater than or equal to {min_value}."),
    gettext_noop("The submitted file is empty."),
    gettext_noop("This dictionary may not be empty."),
    gettext_noop("This field may not be blank."),
    gettext_noop("This field may not be null."),
    gettext_noop("This list may not be empty."),
]
