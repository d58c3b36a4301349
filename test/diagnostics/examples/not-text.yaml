#> cards.yaml
{\rtf1\ansi cards:}
