style:
  icons:
    helth: hearts
