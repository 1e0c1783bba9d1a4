"""`python -m footlight`."""

from ._cli import main

raise SystemExit(main())
