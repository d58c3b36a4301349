pack: inferno-box
title: "Black Rose Wars: the Inferno box"
format: 1
language: en
extends: black-rose
