import { confirm } from '../../../../ui/confirm'

/** A sheet saves as it is typed in, so closing it can lose only what has a fault. Asks first. */
export async function mayClose(problem: string | undefined): Promise<boolean> {
  if (problem === undefined) return true
  return confirm({
    title: 'Some of this is not saved',
    body: problem,
    action: 'Close without it',
    danger: true,
  })
}
