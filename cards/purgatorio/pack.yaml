# A small mod of Inferno, and the worked example of docs/modding.md. All of it is original.
pack: purgatorio
title: Purgatorio
version: 1.0.0
format: 1
language: en
extends: inferno@^1
