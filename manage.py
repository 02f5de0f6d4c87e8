#!/usr/bin/env python
from cardsite.command import main

if __name__ == "__main__":
    main()
