#> cards.xlsx
name,kind
