pack: invocateurs
title: "Black Rose Wars: Summoners' War"
version: 1.0.0
format: 1
language: en
extends: inferno-box
