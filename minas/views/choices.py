"""The context with which a page draws a board, and the choices of mines and stake."""

from minas.rules import coins, layouts

CHOICES = {
    "cells": layouts.CELLS,
    "mine_counts": layouts.MINE_COUNTS,
    "default_mines": layouts.DEFAULT_MINES,
    "stakes": coins.STAKES,
    "default_stake": coins.DEFAULT_STAKE,
}
