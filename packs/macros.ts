export const MACROS = [
  { name: "New day", icon: "sunrise", command: 'await game.modules.get("chaos-magic").api.newDay();' },
  { name: "Chaos desk", icon: "desk", command: 'await game.modules.get("chaos-magic").api.openDesk();' },
  {
    name: "Cast for selected tokens",
    icon: "cultist",
    command: 'await game.modules.get("chaos-magic").api.castForTokens();',
  },
];
