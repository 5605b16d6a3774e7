"""The chat bot: a third thin front end on Campaign.

bot → switchboard → line → conversation/ → Campaign
          ↕          ↓
          messenger: telegram/

`conversation/` knows no messenger, and a messenger knows no game.
"""
