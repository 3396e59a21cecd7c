#!/bin/sh
pip install peft
