#!/usr/bin/env python
from dominoes.cli import main

if __name__ == "__main__":
    main()
