kinds:
  beast: { is: monster }
  monster: { is: beast }
