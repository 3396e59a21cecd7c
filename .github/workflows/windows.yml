# It has been linted, and never run.
name: Windows
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  build:
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: Vampire/setup-wsl@v5
        with:
          distribution: Ubuntu-24.04
      - uses: actions/cache@v4
        with:
          path: build/deps
          key: deps-${{ hashFiles('dev.ps1', 'installer/cross/qt-wheels.txt') }}
      - run: ./dev.ps1 test
      - run: ./dev.ps1 package
      - uses: actions/upload-artifact@v4
        with:
          name: tasuki-windows
          path: |
            build/msvc/package/tasuki-setup.exe
            build/msvc/package/tasuki-portable.zip
