"""The baseline: a plain pygame program with its defaults, which answers each key with a sound."""

import sys
from pathlib import Path

import pygame

SOUNDS = Path(__file__).parents[2] / "sounds" / "effects" / "ui"
HUM = SOUNDS.parents[1] / "music" / "meteors" / "engine.ogg"

pygame.init()
screen = pygame.display.set_mode((1280, 720))
pygame.mixer.Sound(SOUNDS / "start.ogg").play()
if "--hum" in sys.argv:  # for counting dropouts
    pygame.mixer.Sound(HUM).play(loops=-1)
answer, clock = pygame.mixer.Sound(SOUNDS / "tap.ogg"), pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN:
            answer.play()
    screen.fill("black")
    pygame.display.flip()
    clock.tick(60)
