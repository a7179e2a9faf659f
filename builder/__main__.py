from builder.artefacts import build_all

build_all()
