#Requires -Version 7.4
# Builds Tasuki with MSVC. Run it in a Developer PowerShell for x64, with Python, Git, CMake and
# Ninja on PATH; `package` also needs NSIS, and `test` a WSL distribution with Python.
param([Parameter(Mandatory)][ValidateSet('run', 'test', 'package')][string]$Command)
$ErrorActionPreference = 'Stop'
$PSNativeCommandUseErrorActionPreference = $true
Set-Location $PSScriptRoot

$qtVersion = '6.8.3'
$deps = "$PSScriptRoot/build/deps" -replace '\\', '/'
$qt = "$deps/$qtVersion/msvc2022_64"
$ports = "$deps/vcpkg/installed/x64-windows"
$env:CMAKE_PREFIX_PATH = "$qt;$ports;$deps/keychain"
$env:PATH = "$qt/bin;$deps/ship;$env:PATH"

function Install-Dependencies {
    if (Test-Path $deps) { Remove-Item -Recurse -Force $deps }
    python -m venv "$deps/aqt"
    & "$deps/aqt/Scripts/pip" install aqtinstall==3.3.0
    & "$deps/aqt/Scripts/aqt" install-qt windows desktop $qtVersion win64_msvc2022_64 -O $deps `
        -m qtwebengine qtwebchannel qtpositioning

    # The tag pins every port.
    git clone --depth 1 --branch 2025.04.09 https://github.com/microsoft/vcpkg "$deps/vcpkg"
    & "$deps/vcpkg/bootstrap-vcpkg.bat" -disableMetrics
    & "$deps/vcpkg/vcpkg" install --vcpkg-root "$deps/vcpkg" --triplet x64-windows `
        'libzip[core]' spdlog tl-expected tomlplusplus

    # vcpkg's QtKeychain would build a second Qt.
    git clone --depth 1 --branch 0.15.0 https://github.com/frankosterfeld/qtkeychain "$deps/qtkeychain"
    cmake -S "$deps/qtkeychain" -B "$deps/qtkeychain/build" -G Ninja --install-prefix "$deps/keychain" `
        -DCMAKE_BUILD_TYPE=Release -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TESTING=OFF
    cmake --build "$deps/qtkeychain/build" --target install

    $licenses = New-Item -ItemType Directory "$deps/ship/licenses"
    Copy-Item "$ports/bin/*.dll", "$deps/keychain/bin/*.dll" "$deps/ship"
    Copy-Item "$deps/qtkeychain/COPYING" "$licenses/qtkeychain.txt"
    Get-Item "$ports/share/*/copyright" | ForEach-Object { Copy-Item $_ "$licenses/$($_.Directory.Name).txt" }
    foreach ($name in 'LGPL-3.0-only', 'GPL-3.0-only') {
        Invoke-WebRequest "https://raw.githubusercontent.com/qt/qtbase/v$qtVersion/LICENSES/$name.txt" `
            -OutFile "$licenses/$name.txt"
    }
    New-Item "$deps/complete"
}

if (-not (Test-Path "$deps/complete")) { Install-Dependencies }
cmake --preset msvc
switch ($Command) {
    'run' { cmake --build build/msvc --target tasuki; & build/msvc/bin/tasuki.exe --sample }
    'test' { cmake --build build/msvc; ctest --test-dir build/msvc --output-on-failure }
    'package' { cmake --build build/msvc --target installer }
}
