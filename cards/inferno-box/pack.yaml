pack: inferno-box
title: "Black Rose Wars: the Inferno box"
version: 1.0.0
format: 1
language: en
extends: black-rose
