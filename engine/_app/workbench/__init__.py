"""The shader workbench: `footlight shader`."""
