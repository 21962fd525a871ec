@echo off
rem Double-click this on Windows. The first time, it needs the internet.
title Tilehall
pushd "%~dp0"
if not exist run.py (
  echo Unpack the whole folder first: right-click the zip file, and choose Extract All.
  goto failed
)
if not exist .uv\uv.exe (
  echo Fetching uv, which installs Python for Tilehall.
  set "UV_UNMANAGED_INSTALL=%CD%\.uv"
  powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/0.14.0/install.ps1 | iex"
)
rem Arm laptops run this Python too, and some libraries have no build of their own for them.
.uv\uv.exe run --no-project --python cpython-3.12-windows-x86_64-none run.py %*
if not errorlevel 1 exit /b
echo Tilehall could not start: see above. The first time, it needs the internet.
:failed
pause
exit /b 1
