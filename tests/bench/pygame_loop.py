"""The baselines: a pygame program that answers each key with a sound.

Plain, it has pygame's defaults and draws at 60 Hz. With --floor it does the least that a program can: it has
a buffer of 128 samples, draws nothing and sleeps until a key.
"""

import sys
from pathlib import Path

import pygame

SOUNDS = Path(__file__).parents[2] / "sounds" / "effects" / "ui"
HUM = SOUNDS.parents[1] / "music" / "meteors" / "pad.ogg"

floor = "--floor" in sys.argv
if floor:
    pygame.mixer.pre_init(buffer=128)
pygame.init()
screen = pygame.display.set_mode((1280, 720))
pygame.mixer.Sound(SOUNDS / "start.ogg").play()
if "--hum" in sys.argv:  # for counting dropouts
    pygame.mixer.Sound(HUM).play(loops=-1)
answer, clock = pygame.mixer.Sound(SOUNDS / "tap.ogg"), pygame.time.Clock()
while True:
    for event in [pygame.event.wait()] if floor else pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN:
            answer.play()
    if not floor:
        screen.fill("black")
        pygame.display.flip()
        clock.tick(60)
