"""The names that the site ships, as stored and as shown. A name that staff write stays as it is."""

from django.utils.translation import gettext_lazy as _

_SHOWN = {
    "Extrator de Metal ARM": _("ARM Metal Extractor"),
    "Extrator de Metal CORE": _("CORE Metal Extractor"),
    "Extrator de Metal Submarino ARM": _("ARM Underwater Metal Extractor"),
    "Extrator de Metal Submarino CORE": _("CORE Underwater Metal Extractor"),
    "Mina Moho ARM": _("ARM Moho Mine"),
    "Mina Moho CORE": _("CORE Moho Mine"),
    "Crateras Gêmeas (exemplo)": _("Twin Craters (example)"),
    "Deserto Estéril (exemplo)": _("Barren Desert (example)"),
    "Quatro Margens (exemplo)": _("Four Shores (example)"),
    "Planície de Aço (exemplo)": _("Steel Plain (example)"),
}


def shown(name: str) -> str:
    return str(_SHOWN.get(name, name))
