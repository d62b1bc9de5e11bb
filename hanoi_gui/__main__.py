import sys

from hanoi_gui.launch import main

sys.exit(main())
