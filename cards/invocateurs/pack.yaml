pack: invocateurs
title: "Black Rose Wars: Summoners' War"
format: 1
language: en
extends: inferno-box
