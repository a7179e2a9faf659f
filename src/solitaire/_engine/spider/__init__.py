"""Spider: two packs in ten columns, in one, two or four suits."""
