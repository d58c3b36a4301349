pack: poudlard
title: A Year at Hogwarts
version: 1.0.0
format: 1
language: en
players: 1 to 8

options:
  length: { type: "one of quick, classic, long", default: quick }
  mode: { type: "one of beginner, expert", default: beginner }
  team count: { type: number from 0 to 4, default: 0 }
  trial: { type: "one of absent, included", default: absent }
