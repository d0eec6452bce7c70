export const WHERE_THE_DATA_IS = `Foundry shows its user data folder as "User Data Path", in its setup screen's configuration. Unless moved, it is:
  Windows  %localappdata%/FoundryVTT
  macOS    ~/Library/Application Support/FoundryVTT
  Linux    ~/.local/share/FoundryVTT`;

export const HELP = `Usage:
  chaos-magic                   Serve the practice table, which needs no Foundry licence
  chaos-magic install <folder>  Install or update the module in Foundry's user data folder
  chaos-magic --help            Show this
  chaos-magic --version         Show the version

The practice table reads these variables:
  PORT              Its port, on 127.0.0.1
  CHAOS_SYSTEM_DIR  A game system's folder, such as Data/systems/ose, in place of the built-in system

${WHERE_THE_DATA_IS}`;
