"""The laptop's addresses, ports, certificates and connections."""
