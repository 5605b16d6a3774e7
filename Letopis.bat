@echo off
rem Opens the home page. The zip for Windows has its own Python beside this file; a checkout uses the one installed.
chcp 65001 >nul
title Letopis
if exist "%~dp0python\python.exe" goto bundled
if not exist "%~dp0run.py" goto packed
py -3 -c "" 2>nul
if not errorlevel 1 goto launcher
python -c "" 2>nul
if errorlevel 1 goto missing
python "%~dp0run.py" home %*
goto done

:bundled
"%~dp0python\python.exe" -I -m letopis.cli home %*
goto done

:launcher
py -3 "%~dp0run.py" home %*
goto done

:packed
echo Unpack the whole zip first, and start Letopis from the folder that it makes.
echo Сначала распакуйте весь архив, а потом запустите Letopis из получившейся папки.
goto wait

:missing
echo Letopis needs Python 3.11 or later, from python.org. The zip for Windows needs nothing.
echo Нужен Python 3.11 или новее, с сайта python.org. Архиву для Windows ничего не нужно.
goto wait

:done
if not errorlevel 1 exit /b 0
:wait
pause
exit /b 1
