#!/bin/sh
# Stands in for `ar` and `lib.exe` where nothing will be linked: makes the library, but empty.
for argument; do
  case $argument in
    *.a) : >"${argument#-out:}" ;;
  esac
done
