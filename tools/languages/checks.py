"""What keeps a catalogue from being whole."""

from babel.messages.catalog import Catalog

from builder import catalogues


def faults_of(catalogue: Catalog) -> list[str]:
    """Those for which the build leaves a message in English, and those that Babel finds."""
    template = catalogues.template()
    found = [(message, catalogues.fault_in(catalogue, message)) for message in template]
    found += [(message, str(errors[0])) for message, errors in catalogue.check()]
    known = {(message.id, message.context) for message in template}
    found += [
        (message, "is no longer in the game")
        for message in catalogue
        if message.id and (message.id, message.context) not in known
    ]
    return [f"{catalogues.forms_of(message.id)[0]!r} {fault}" for message, fault in found if fault]
