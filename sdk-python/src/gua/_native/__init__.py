"""The native libraries and uniffi's bindings, which `stage.sh` puts here."""
