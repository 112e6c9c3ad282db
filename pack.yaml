format: 2
name: diabetes
extends: language
