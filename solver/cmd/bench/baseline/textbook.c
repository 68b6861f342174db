/* The baseline for "hanoi moves": the textbook recursion, with a printf for each move. */
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char from, char to, char spare)
{
	if (n == 0)
		return;
	hanoi(n - 1, from, spare, to);
	printf("Move disk %d from %c to %c\n", n, from, to);
	hanoi(n - 1, spare, to, from);
}

int main(int argc, char **argv)
{
	if (argc != 2)
		return 2;
	hanoi(atoi(argv[1]), 'A', 'C', 'B');
	return 0;
}
