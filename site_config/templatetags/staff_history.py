from django import template

from site_config.accounts.staff_history import entries_about

register = template.Library()
register.simple_tag(entries_about, name="former_staff_entries")
