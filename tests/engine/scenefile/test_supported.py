import subprocess
import sys

import needs

# In a process of its own: other tests add readers and attributes.
PRINT = "import runpy, sys; sys.stdout.buffer.write(runpy.run_path('scripts/supported.py')['page']().encode())"


def test_the_table_of_what_is_supported_is_current():
    made = subprocess.run([sys.executable, "-c", PRINT], cwd=needs.REPOSITORY, capture_output=True, check=True)
    page = (needs.REPOSITORY / "docs" / "supported.md").read_text(encoding="utf-8")
    assert "| **Sprite2D** | Node2D | `centered`" in page
    assert made.stdout.decode() == page, "run scripts/supported.py"
