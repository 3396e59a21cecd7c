import argparse
import os

parser = argparse.ArgumentParser()
parser.add_argument("--steps", type=int, default=5)
parser.add_argument("--data", required=True)
options = parser.parse_args()
token = os.environ["HF_TOKEN"]
name = input("Name? ")
